export { AccountMenu } from './components/AccountMenu';
export { AuthCard, AuthLayout, AuthLinks } from './components/AuthLayout';
export { DemoAccounts } from './components/DemoAccounts';
export { LanguageSelect } from './components/LanguageSelect';
export { LinkSignIn } from './components/LinkSignIn';
export { SignInAgainDialog } from './components/SignInAgainDialog';
export { EmailSignIn, SignInSteps } from './components/SignInSteps';
