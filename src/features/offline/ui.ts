export { OfflineStrip } from './components/OfflineStrip';
