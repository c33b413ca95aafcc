export function LogoCard() {
  return null;
}
