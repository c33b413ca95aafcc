export const features = [];

export default function Profile() {
  return null;
}
