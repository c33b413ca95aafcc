#!/usr/bin/env node
process.setSourceMapsEnabled(true);

require('../dist/server/cli.js');
