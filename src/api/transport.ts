import axios, { type AxiosRequestConfig, isAxiosError } from 'axios';

import {
  type AccessToken,
  carriesBody,
  type Endpoint,
  fillPath,
  HEADERS,
  pathParameters,
  type RefusalBody,
  WEB_CLIENT,
} from '@contract/endpoint';
import { type Failure, failureOf } from '@contract/failure';
import { scrub } from '@contract/text';

const TIMEOUT_MS = 30_000;

export class ApiError extends Error {
  constructor(
    readonly failure: Failure,
    readonly status?: number,
  ) {
    super(failure.code);
  }
}

function toApiError(error: unknown): unknown {
  if (!isAxiosError<Partial<RefusalBody> | undefined>(error)) return error;
  if (!error.response) return new ApiError(failureOf('network'));

  const { status, data: { code, message, errors = {} } = {} } = error.response;

  // A proxy's error page, not a refusal of ours.
  if (code === undefined) return new ApiError(failureOf('server_error'), status);

  const fields = Object.entries(errors).map(([field, messages]) => [field, messages.join(' ')]);

  return new ApiError({ code, message, fields: Object.fromEntries(fields) }, status);
}

const http = axios.create({ timeout: TIMEOUT_MS });
http.interceptors.response.use(undefined, (error) => Promise.reject(toApiError(error)));

export interface RequestContext {
  authorization: string;
  entityId: number;
  userId: number | undefined;
  language: string;
  idempotencyKey?: string;
  captcha?: string;
  /** Told how much of an upload has been sent, from 0 to 1. */
  onProgress?(share: number): void;
  /** How to read a reply that is not JSON. */
  reading?: AxiosRequestConfig;
  signal: AbortSignal;
}

function toForm(fields: Map<string, unknown>): FormData {
  const form = new FormData();

  for (const [name, value] of fields) {
    if (value !== undefined) form.append(name, value instanceof Blob ? value : String(value));
  }

  return form;
}

export async function send<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: Input,
  context: RequestContext,
): Promise<Output> {
  const fields = new Map(Object.entries(input ?? {}));
  const path = fillPath(endpoint.path, (name) => encodeURIComponent(String(fields.get(name))));
  for (const name of pathParameters(endpoint.path)) fields.delete(name);

  const { data } = await http.request<Output>({
    method: endpoint.method,
    url: `/api/${path}`,
    [carriesBody(endpoint) ? 'data' : 'params']: endpoint.upload
      ? toForm(fields)
      : Object.fromEntries(fields),
    ...(endpoint.upload && {
      timeout: 0,
      onUploadProgress: ({ progress = 0 }) => context.onProgress?.(progress),
    }),
    ...context.reading,
    signal: context.signal,
    headers: {
      authorization: context.authorization,
      [HEADERS.entity]: context.entityId,
      [HEADERS.user]: context.userId,
      [HEADERS.pageUrl]: scrub(location.origin + location.pathname),
      [HEADERS.language]: context.language,
      [HEADERS.idempotencyKey]: context.idempotencyKey,
      [HEADERS.captcha]: context.captcha,
    },
  });

  return data;
}

export async function requestToken(): Promise<AccessToken> {
  const form = new URLSearchParams({ ...WEB_CLIENT, scope: '*' });

  return (await http.post<AccessToken>('/oauth/token', form)).data;
}

/** A deployment takes the old build's files away, this page's own script among them. */
export async function isBuildGone(): Promise<boolean> {
  const script = document.querySelector<HTMLScriptElement>('script[src]');

  // The query gets past the browser's cache, where the script lives for a year.
  return http.head(`${script?.src}?${Date.now()}`).then(
    () => false,
    (error) => error.status === 404,
  );
}
