import type { Cover } from '@contract/theme';

import building from './building.svg';
import community from './community.svg';
import done from './done.svg';
import empty from './empty.svg';
import finance from './finance.svg';
import food from './food.svg';
import lost from './lost.svg';
import planting from './planting.svg';
import river from './river.svg';
import shelter from './shelter.svg';
import teaching from './teaching.svg';
import together from './together.svg';

export const COVER_PICTURES: Record<Cover, string> = {
  planting,
  building,
  teaching,
  food,
  shelter,
  finance,
  river,
  community,
};

export const STATE_PICTURES = { empty, done, lost };

export const WELCOME_PICTURE = together;
