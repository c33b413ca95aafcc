import type { ReactNode } from 'react';

import type { Option } from './ChoiceField';
import { type FieldProps, GroupFrame, useFormField } from './Field';
import styles from './TileField.module.css';

interface Props extends FieldProps {
  /** Either way the value is a list. With `radio` it holds one at most. */
  type: 'radio' | 'checkbox';
  options: (Option & { picture: ReactNode })[];
}

/** A choice among things that are known by their pictures. */
export function TileField({ type, options, ...field }: Props) {
  const { value: chosen, setValue, frame } = useFormField<string[]>(field, []);

  function toggle(value: string) {
    const others = type === 'radio' ? [] : chosen.filter((each) => each !== value);

    setValue(chosen.includes(value) ? others : [...others, value]);
  }

  return (
    <GroupFrame {...frame}>
      <div className={styles.tiles}>
        {options.map(({ value, label, picture }) => (
          <label key={value} className={styles.tile}>
            {picture}
            <input
              type={type}
              name={frame.id}
              checked={chosen.includes(value)}
              onChange={() => toggle(value)}
            />
            <span className={styles.name}>{label}</span>
          </label>
        ))}
      </div>
    </GroupFrame>
  );
}
