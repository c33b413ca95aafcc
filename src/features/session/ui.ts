export { AccountMenu } from './components/AccountMenu';
export { LanguageSelect } from './components/LanguageSelect';
export { SignInAgainDialog } from './components/SignInAgainDialog';
export { SignInScreen } from './components/SignInScreen';
