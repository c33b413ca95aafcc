export const SHIFTS_RECORDS = {};

export const SHIFTS_VALUES = {};

export const SHIFTS_OPEN = [];

export const SHIFTS_MANAGERS = [];
