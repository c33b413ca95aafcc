import { answerProblems } from '@/features/questions/model';
import { QuestionFields } from '@/features/questions/ui';
import { useTenant, useUser } from '@/store/hooks';
import { useFirstFresh, useRead, useSubmit } from '@/store/use-operation';
import { Loadable, Skeleton } from '@/ui/States';
import type { ProfileSection } from '@contract/rules/profile-questions';

import { toAnswerValues, toEveryAnswer } from '../answer-values';
import { loadAnswers, saveAnswers } from '../sagas';
import { CardForm } from './CardForm';
import { ProfileCard } from './ProfileCard';

/** One section of the tenant's own questions. A section without any has no card. */
export function AnswersCard({ section }: { section: ProfileSection }) {
  const whose = { userId: useUser().id, section };
  const read = useFirstFresh(useRead(loadAnswers, { ...whose, entity: useTenant().id }));
  const save = useSubmit(saveAnswers);

  if (read.data?.data.length === 0) return null;

  return (
    <ProfileCard card={section}>
      <Loadable read={read} skeleton={<Skeleton height="14rem" />}>
        {({ data: questions }) => (
          <CardForm
            card={section}
            initialValues={{ answers: toAnswerValues(questions) }}
            validate={({ answers }) => answerProblems('answers', questions, answers)}
            onSubmit={({ answers }) =>
              save({ ...whose, answers: toEveryAnswer(questions, answers) })
            }
          >
            <QuestionFields name="answers" questions={questions} />
          </CardForm>
        )}
      </Loadable>
    </ProfileCard>
  );
}
