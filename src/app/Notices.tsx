import { useDispatch } from 'react-redux';

import { useAppSelector } from '@/store/hooks';
import { noticeDismissed } from '@/store/notices';
import { Toasts } from '@/ui/Toasts';

export function Notices() {
  const dispatch = useDispatch();
  const notices = useAppSelector((state) => state.notices);

  return <Toasts toasts={notices} onDismiss={(id) => dispatch(noticeDismissed(id))} />;
}
