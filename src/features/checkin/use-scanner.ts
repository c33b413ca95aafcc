import { useEffect, useEffectEvent, useRef, useState } from 'react';

import { startWorker } from '@/api/worker';

const FRAME_MS = 120;

/** A pass that stays in sight is read once. */
const SAME_PASS_MS = 3000;

const loadDetector = async () => (await import('./detector')).createDetector();

/** Fetches the scanner while there is a signal, and has the service worker keep it. */
export function useWarmScanner(): void {
  useEffect(() => {
    loadDetector()
      .then(startWorker)
      .catch((error: unknown) => console.warn('Could not fetch the scanner.', error));
  }, []);
}

type Status = 'starting' | 'scanning' | 'denied' | 'noCamera' | 'notLoaded';

/** Shows the rear camera in `video`, and reports the text of each QR code that comes into sight. */
export function useScanner(onRead: (text: string) => void) {
  const video = useRef<HTMLVideoElement>(null);
  const [status, setStatus] = useState<Status>('starting');
  const report = useEffectEvent(onRead);

  useEffect(() => {
    const element = video.current;
    const lastSeen = new Map<string, number>();

    let stream: MediaStream | undefined;
    let isOpen = true;

    const release = () => stream?.getTracks().forEach((track) => track.stop());

    async function scan(screen: HTMLVideoElement): Promise<void> {
      const detector = await loadDetector().catch(() => null);
      if (!detector) return setStatus('notLoaded');

      stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment' } });
      if (!isOpen) return release();

      screen.srcObject = stream;
      await screen.play();
      setStatus('scanning');

      while (isOpen) {
        // A frame can be unreadable, as when the phone is turned.
        const [code] = await detector.detect(screen).catch(() => []);

        if (code && isOpen) {
          if (Date.now() - (lastSeen.get(code.rawValue) ?? 0) > SAME_PASS_MS) report(code.rawValue);
          lastSeen.set(code.rawValue, Date.now());
        }

        await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      }
    }

    if (element) {
      scan(element).catch((error: unknown) => {
        release();
        setStatus(
          error instanceof DOMException && error.name === 'NotAllowedError' ? 'denied' : 'noCamera',
        );
      });
    }

    return () => {
      isOpen = false;
      release();
    };
  }, []);

  return { video, status };
}
