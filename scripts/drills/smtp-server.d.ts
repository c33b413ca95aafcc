declare module 'smtp-server' {
  import type { Server } from 'node:net';
  import type { Readable } from 'node:stream';

  export class SMTPServer {
    constructor(options: {
      disabledCommands: string[];
      disableReverseLookup: boolean;
      onData(message: Readable, session: unknown, done: () => void): void;
    });
    listen(port: number, host: string): Server;
    close(): void;
  }
}
