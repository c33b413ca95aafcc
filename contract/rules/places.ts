/** The countries of the gazetteer. An id is the country's number in ISO 3166-1. */
export const COUNTRY_IDS = {
  AR: 32,
  BE: 56,
  BO: 68,
  BR: 76,
  BZ: 84,
  CA: 124,
  CH: 756,
  CL: 152,
  CO: 170,
  CR: 188,
  CU: 192,
  DE: 276,
  DO: 214,
  EC: 218,
  ES: 724,
  FR: 250,
  GB: 826,
  GT: 320,
  HN: 340,
  HT: 332,
  IN: 356,
  IT: 380,
  JM: 388,
  MX: 484,
  NI: 558,
  NL: 528,
  PA: 591,
  PE: 604,
  PR: 630,
  PT: 620,
  PY: 600,
  SV: 222,
  US: 840,
  UY: 858,
  VE: 862,
} as const;

export const hasLocalities = (countryId: number) =>
  countryId === COUNTRY_IDS.MX || countryId === COUNTRY_IDS.AR;

export const MAX_PLACE_ID = 2_000_000_000;
