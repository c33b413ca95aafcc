export const CHECKIN_RECORDS = {};

export const CHECKIN_VALUES = {};

export const CHECKIN_OPEN = [];

export const CHECKIN_MANAGERS = [];
