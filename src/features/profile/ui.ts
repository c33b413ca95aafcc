export { MissingData } from './components/MissingData';
export { ProfileCards } from './components/ProfileCards';
export { ReminderDialog } from './components/ReminderDialog';
export { SkillBadge } from './components/SkillBadge';
