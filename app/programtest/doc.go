// Package programtest tests the real program, as a process under a display of its own.
package programtest
