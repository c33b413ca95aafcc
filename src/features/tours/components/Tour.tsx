import { Signpost } from 'lucide-react';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';

import { useCan, useViewer } from '@/store/hooks';
import { Button, type ButtonLook } from '@/ui/Button';
import { lazyPart } from '@/ui/lazy-part';
import { sectionsIn, type TourSection } from '@contract/rules/tours';

import { saveToured } from '../sagas';
import type { TouredPage } from './steps';

const Guide = lazyPart(() => import('./Guide'));

/** Shows a page's tour to whoever has not seen it, and is the button that plays it again. */
export function Tour({ section, size }: { section: TouredPage; size?: ButtonLook['size'] }) {
  const { t } = useTranslation('tours');
  const dispatch = useDispatch();
  const viewer = useViewer();
  const can = useCan();
  const [isReplaying, setIsReplaying] = useState(false);

  // Kept here as well, so that a slow or failed save never brings back what was just closed.
  const [closed, setClosed] = useState<TourSection[]>([]);

  if (!viewer || !can('tours.take')) return null;

  const seen = sectionsIn(viewer.api_tour, ...closed);
  const due = (['welcome', section] as const).find((each) => !seen.includes(each));
  const showing = isReplaying ? section : due;

  function finish(sections: TourSection[]) {
    const all = [...closed, ...sections];

    setIsReplaying(false);
    setClosed(all);
    if (sections.some((each) => !seen.includes(each))) dispatch(saveToured.requested(all));
  }

  return (
    <>
      <Button
        variant="outline"
        size={size}
        icon={Signpost}
        data-tour="replay"
        onClick={() => setIsReplaying(true)}
      >
        {t('replay')}
      </Button>
      <Suspense>
        {showing && <Guide section={section} isWelcome={showing === 'welcome'} onFinish={finish} />}
      </Suspense>
    </>
  );
}
