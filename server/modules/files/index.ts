import { fileDownload } from './download';

export { type Content, prepareImage } from './images';
export { fileUrlOf, replaceFiles } from './storage';

export const downloads = [fileDownload];
