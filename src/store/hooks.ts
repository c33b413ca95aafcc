import { useCallback } from 'react';
import { useDispatch, useSelector, useStore } from 'react-redux';

import { can, type Permission } from '@contract/permissions';
import { type Flag, hasFlag } from '@contract/tenant';
import { dayIn } from '@contract/time';

import { type Modal, modalClosed, modalOpened } from './modals';
import { notified } from './notices';
import type { RootState } from './root';
import { selectTenant, selectUser } from './selectors';

export const useAppSelector = useSelector.withTypes<RootState>();
export const useAppStore = () => useStore<RootState>();

export const useTenant = () => useAppSelector(selectTenant);

export const useFlag = (flag: Flag) => hasFlag(useTenant(), flag);

export const useToday = () => dayIn(useTenant().time_zone, new Date());

/** The signed-in person, or null for a visitor. */
export const useViewer = () => useAppSelector(selectUser);

/** The signed-in person, on a screen that visitors cannot reach. */
export function useUser() {
  const user = useViewer();
  if (!user) throw new Error('This screen needs a permission that visitors lack.');

  return user;
}

export function useCan(): (permission: Permission) => boolean {
  const tenant = useTenant();
  const role = useViewer()?.role_name ?? null;

  return (permission) => can(tenant, role, permission);
}

/** How much of the upload under way has been sent, from 0 to 1. */
export const useUploadProgress = () => useAppSelector((state) => state.requests.uploaded);

export function useModals() {
  const dispatch = useDispatch();

  return {
    openModal: (modal: Modal) => void dispatch(modalOpened(modal)),
    closeModal: useCallback(() => void dispatch(modalClosed()), [dispatch]),
  };
}

export function useNotify(): (text: string) => void {
  const dispatch = useDispatch();

  return (text) => void dispatch(notified(text));
}
