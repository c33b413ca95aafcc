export const ACCESS_RECORDS = {};

export const ACCESS_VALUES = {};

export const ACCESS_OPEN = [];

