import { readSettings } from '@server/settings';

const S3 = {
  S3_ENDPOINT: 'https://files.test',
  S3_REGION: 'mx',
  S3_BUCKET: 'tequio',
  S3_ACCESS_KEY_ID: 'id',
  S3_SECRET_ACCESS_KEY: 'secret',
};

test('nothing outside is trusted or served unless it is asked for', () => {
  expect(readSettings({})).toMatchObject({
    ssoIssuers: [],
    trustedProxies: [],
    metricsToken: undefined,
    s3: undefined,
  });
});

test('lists are read with their spaces and stray commas, and issuers exactly as written', () => {
  const settings = readSettings({
    SSO_ISSUERS: 'https://id.test, https://other.test/a/v2.0/,http://127.0.0.1:9000,',
    TRUST_PROXY: '10.0.0.0/8 , ::1',
  });

  expect(settings).toMatchObject({
    ssoIssuers: ['https://id.test', 'https://other.test/a/v2.0/', 'http://127.0.0.1:9000'],
    trustedProxies: ['10.0.0.0/8', '::1'],
  });
});

test.each([
  ['SSO_ISSUERS', 'http://id.test'],
  ['SSO_ISSUERS', 'id.test'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '0.0.0.0/0'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['METRICS_TOKEN', 'short'],
  ['DRAIN_SECONDS', '61'],
  ['S3_ENDPOINT', 'files.test'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ ...S3, [name]: value })).toThrow(`Set ${name} `);
});

test.each(Object.keys(S3))('S3 without %s is refused, so that no default stands in', (name) => {
  expect(() => readSettings({ ...S3, [name]: '' })).toThrow(`Set ${name} too`);
});
