export const features = [];

export default function Catalogs() {
  return null;
}
