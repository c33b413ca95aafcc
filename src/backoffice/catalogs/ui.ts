export { CatalogList } from './components/CatalogList';
export { ManagedFields } from './components/ManagedFields';
export { SectionEditor } from './components/SectionEditor';
export { SkillScores } from './components/SkillScores';
