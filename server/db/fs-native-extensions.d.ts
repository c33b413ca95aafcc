declare module 'fs-native-extensions' {
  export function tryLock(fileDescriptor: number): boolean;
}
