import type { WebSocket } from 'ws';

import { MEGABYTE } from '@contract/bytes';
import type { ServerFrame } from '@contract/socket';

/** A reader this far behind is closed instead of buffered for. It catches up when it reconnects. */
const MAX_UNSENT_BYTES = MEGABYTE;

export interface Identity {
  tenantId: number;
  personId: number;
  /** The hash of the session's token. */
  sessionHash: string;
}

/** One open socket of a signed-in person. */
export class Connection {
  /** The rooms that it has joined, each with the last revision that it has been sent. */
  readonly rooms = new Map<number, number>();

  private hasAnswered = true;

  constructor(
    private readonly socket: WebSocket,
    readonly identity: Identity,
  ) {
    socket.on('pong', () => (this.hasAnswered = true));
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(frame: ServerFrame): void {
    this.sendText(JSON.stringify(frame));
  }

  /** For a frame that is serialised once for many sockets. */
  sendText(text: string): void {
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else this.socket.send(text);
  }

  close(code: number): void {
    this.socket.close(code);
  }

  /** Ends a socket that did not answer the last time, as a phone that lost its signal cannot. */
  checkPulse(): void {
    if (!this.hasAnswered) return this.socket.terminate();

    this.hasAnswered = false;
    this.socket.ping();
  }
}
