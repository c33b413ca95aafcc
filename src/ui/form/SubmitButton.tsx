import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { Button, type ButtonProps } from '../Button';
import { Actions } from '../layout';

/** Shows that the form is being sent, from the moment of the click. */
export function SubmitButton({
  busyLabel,
  children,
  ...props
}: ButtonProps & { busyLabel?: string }) {
  const { t } = useTranslation();
  const { isSubmitting } = useFormikContext();

  return (
    <Button {...props} type="submit" isBusy={isSubmitting}>
      {isSubmitting ? (busyLabel ?? t('form.saving')) : children}
    </Button>
  );
}

/** The end of a form in a dialog. */
export function DialogActions({
  onCancel,
  isCancellation,
  ...submit
}: Parameters<typeof SubmitButton>[0] & { onCancel(): void; isCancellation?: boolean }) {
  const { t } = useTranslation();
  const { isSubmitting } = useFormikContext();

  return (
    <Actions>
      <Button variant="outline" onClick={onCancel}>
        {/* What has been sent cannot be called back. */}
        {t(isSubmitting || isCancellation ? 'close' : 'cancel')}
      </Button>
      <SubmitButton {...submit} />
    </Actions>
  );
}
