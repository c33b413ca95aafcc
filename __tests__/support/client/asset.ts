// Stands in for style sheets and pictures, which Jest cannot load.
export default {};
