// Package otherbrowsers plays a short journey at the table in Firefox and in WebKit. It runs under ./dev browsers only.
package otherbrowsers
