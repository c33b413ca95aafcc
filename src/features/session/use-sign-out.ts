import { useDispatch } from 'react-redux';
import { useNavigate } from 'react-router-dom';

import { signOutRequested } from './sagas';

export function useSignOut(): () => void {
  const dispatch = useDispatch();
  const navigate = useNavigate();

  return () => {
    dispatch(signOutRequested());

    // Or the next person to sign in would land on this one's page.
    void navigate('/');
  };
}
