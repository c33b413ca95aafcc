import type { Download } from '../../http/route';

export const downloads: Download[] = [];
