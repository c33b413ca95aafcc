export { AccountMenu } from './components/AccountMenu';
export { LinkSignIn, SsoSignIn } from './components/Arrival';
export { AuthCard, AuthLayout, AuthLinks } from './components/AuthLayout';
export { DemoAccounts } from './components/DemoAccounts';
export { LanguageSelect } from './components/LanguageSelect';
export { useSecondStep } from './components/SecondStep';
export { SignInAgainDialog } from './components/SignInAgainDialog';
export { EmailSignIn, SignInSteps } from './components/SignInSteps';
export { UnsentDialog } from './components/UnsentDialog';
