import { useParams } from 'react-router-dom';

/** The `:id` of the address. Anything but a number gives 0, which the server finds nothing for. */
export function useIdParam(): number {
  const { id = '' } = useParams();

  return /^\d{1,10}$/.test(id) ? Number(id) : 0;
}
