packages:
  - packages/*
  - examples
ignoredBuiltDependencies:
  - esbuild
confirmModulesPurge: false
