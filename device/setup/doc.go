// Package setup holds the shell scripts with which make prepares a machine, and their tests.
package setup
