import { fileDownload } from './download';
import { sweepStrayBytes } from './retention';
import { sweepFiles } from './sweep';

export { personalData } from './personal-data';
export { routines } from './retention';
export { prepareImage, preparePhoto } from './images';
export { fileUrl, storedName } from './names';
export {
  type Content,
  fileUrlOf,
  replaceFiles,
  setFilesPublic,
  storeFiles,
  type Storing,
} from './storage';
export { discardFiles } from './sweep';

export const downloads = [fileDownload];

export const jobs = [sweepFiles, sweepStrayBytes];
