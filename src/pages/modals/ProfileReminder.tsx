export const features = [];

export default function ProfileReminder() {
  return null;
}
