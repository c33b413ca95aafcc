export { BrandSettings } from './components/BrandSettings';
export { FlagSettings } from './components/FlagSettings';
export { PrivacySettings } from './components/PrivacySettings';
export { RuleSettings } from './components/RuleSettings';
