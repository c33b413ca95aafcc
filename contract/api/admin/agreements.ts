import { attachment } from '../../attachment';
import { endpoint } from '../../endpoint';
import { number, object, text } from '../../fields';
import { problem } from '../../problems';
import { changed, out } from '../../replies';
import { AGREEMENT_LIMITS } from '../../rules/agreements';
import { TEMPLATE_LIMITS } from '../../rules/contract-template';
import { isInQuarters } from '../../rules/hours';
import { byId, savedId } from '../record';

export const commitment = object({
  committed_hours: number()
    .min(0)
    .max(AGREEMENT_LIMITS.hours)
    .required()
    .test('quarters', problem('hours_not_quarters'), isInQuarters),
});

export const taskFields = object({ title: text(AGREEMENT_LIMITS.task).required() });

export const rejection = object({ reason: text(AGREEMENT_LIMITS.reason).required() });

export const templateFields = object({
  title: text(TEMPLATE_LIMITS.title).required(),
  body: text(TEMPLATE_LIMITS.body).required(),
});

export const adminAgreementsApi = {
  commit: endpoint({
    method: 'PATCH',
    path: 'admin/volunteerings/{id}/hours',
    summary: 'Set the hours to which a volunteer commits',
    access: 'agreements.manage',
    flag: 'has_hours',
    input: byId.concat(commitment),
    output: changed,
  }),

  addTask: endpoint({
    method: 'POST',
    path: 'admin/volunteerings/{id}/tasks',
    summary: 'Add a task to a volunteering',
    access: 'agreements.manage',
    input: byId.concat(taskFields),
    output: savedId,
  }),

  renameTask: endpoint({
    method: 'PATCH',
    path: 'admin/tasks/{id}',
    summary: 'Reword a task',
    access: 'agreements.manage',
    input: byId.concat(taskFields),
    output: changed,
  }),

  removeTask: endpoint({
    method: 'DELETE',
    path: 'admin/tasks/{id}',
    summary: 'Delete a task',
    access: 'agreements.manage',
    input: byId,
    output: changed,
  }),
};

export const adminContractsApi = {
  approve: endpoint({
    method: 'POST',
    path: 'admin/contracts/{id}/approve',
    summary: 'Approve a signed contract, unless a later one has replaced it',
    access: 'contracts.review',
    input: byId,
    output: changed,
  }),

  reject: endpoint({
    method: 'POST',
    path: 'admin/contracts/{id}/reject',
    summary: 'Reject a signed contract, an approved one too, so that another can be uploaded',
    access: 'contracts.review',
    input: byId.concat(rejection),
    output: changed,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/contracts/{id}',
    summary: 'Delete one version of a contract, with its file',
    access: 'contracts.review',
    input: byId,
    output: changed,
  }),
};

export const templateApi = {
  show: endpoint({
    method: 'GET',
    path: 'admin/contract-template',
    summary: 'The template from which contracts are generated',
    access: 'contracts.review',
    input: object({}),
    output: object({
      data: object({ title: out.string, body: out.string, is_default: out.boolean }),
    }),
  }),

  save: endpoint({
    method: 'POST',
    path: 'admin/contract-template',
    summary: 'Change the template. No contract that has been generated changes',
    access: 'contracts.review',
    input: templateFields,
    output: changed,
  }),

  reset: endpoint({
    method: 'DELETE',
    path: 'admin/contract-template',
    summary: 'Go back to the template that comes with the product',
    access: 'contracts.review',
    input: object({}),
    output: changed,
  }),

  preview: endpoint({
    method: 'GET',
    path: 'admin/contract-template/preview',
    summary: 'The saved template as a PDF, with sample particulars',
    access: 'contracts.review',
    produces: ['pdf'],
    input: object({}),
    output: attachment,
  }),
};
