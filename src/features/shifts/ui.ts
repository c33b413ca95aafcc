export { BookingBadge } from './components/BookingBadge';
export { SlotPicker, SlotsField } from './components/SlotPicker';
export { SlotSchedule } from './components/SlotSchedule';
export { useSlotText } from './components/use-slot-text';
