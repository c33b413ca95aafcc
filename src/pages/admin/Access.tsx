export const features = [];

export default function Access() {
  return null;
}
