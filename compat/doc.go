// Package compat holds only tests. They build the commit named in the file
// released-commit, and check from outside that today's code keeps its promises:
// programs written against it still work, and what it stored still opens.
//
// ".ci/run compat" unpacks that commit, installs apidiff and oasdiff, and runs them.
package compat
