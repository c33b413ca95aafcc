export { MyPasses } from './components/MyPasses';
export { RefusedStrip } from './components/RefusedStrip';
export { RollCall } from './components/RollCall';
