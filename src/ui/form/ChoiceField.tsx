import type { ReactNode } from 'react';

import styles from './controls.module.css';
import {
  FieldFrame,
  FieldNotes,
  type FieldProps,
  GroupFrame,
  LabelText,
  useFormField,
} from './Field';

export interface Option {
  value: string;
  label: string;
}

type ChoiceProps = FieldProps & { options: Option[] };

/** One of many. `blank` is the wording of choosing none. */
export function SelectField({ options, blank, ...field }: ChoiceProps & { blank?: string }) {
  const { value, setValue, frame, control } = useFormField<string>(field, '');

  return (
    <FieldFrame {...frame}>
      <select
        {...control}
        value={value}
        className={styles.control}
        onChange={(event) => setValue(event.target.value)}
      >
        {blank !== undefined && <option value="">{blank}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </FieldFrame>
  );
}

interface ChoicesProps {
  type: 'radio' | 'checkbox';
  name: string;
  options: Option[];
  chosen: string[];
  onToggle(value: string): void;
}

function Choices({ type, name, options, chosen, onToggle }: ChoicesProps): ReactNode {
  return (
    <div className={styles.choices}>
      {options.map(({ value, label }) => (
        <label key={value} className={styles.choice}>
          <input
            type={type}
            name={name}
            checked={chosen.includes(value)}
            onChange={() => onToggle(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

/** One of a few, all in sight. */
export function RadioField({ options, ...field }: ChoiceProps) {
  const { value, setValue, frame } = useFormField<string>(field, '');

  return (
    <GroupFrame {...frame}>
      <Choices
        type="radio"
        name={frame.id}
        options={options}
        chosen={[value]}
        onToggle={setValue}
      />
    </GroupFrame>
  );
}

export function CheckboxGroupField({ options, ...field }: ChoiceProps) {
  const { value: chosen, setValue, frame } = useFormField<string[]>(field, []);

  const toggle = (value: string) =>
    setValue(chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);

  return (
    <GroupFrame {...frame}>
      <Choices
        type="checkbox"
        name={frame.id}
        options={options}
        chosen={chosen}
        onToggle={toggle}
      />
    </GroupFrame>
  );
}

export function CheckboxField(field: FieldProps) {
  const { value, setValue, frame, control } = useFormField<boolean>(field, false);

  return (
    <div className={styles.field}>
      <label className={styles.check}>
        <input
          {...control}
          type="checkbox"
          checked={value}
          onChange={(event) => setValue(event.target.checked)}
        />
        <span>
          <LabelText {...field} />
        </span>
      </label>
      <FieldNotes {...frame} />
    </div>
  );
}
