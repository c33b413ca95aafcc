export const CALENDARS_RECORDS = {};

export const CALENDARS_VALUES = {};

export const CALENDARS_OPEN = [];

export const CALENDARS_MANAGERS = [];
