export { Checklist } from './components/Checklist';
export { SettingNotice } from './components/SettingNotice';
