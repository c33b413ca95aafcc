export const FAMILIES_RECORDS = {};

export const FAMILIES_VALUES = {};

export const FAMILIES_OPEN = [];

export const FAMILIES_MANAGERS = [];
