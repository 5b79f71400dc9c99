10 REM 131 sets up. 300 answers a case. 1100 fetches a number, 1300 a text. 2000 sends R#.
20 DEFINT I-N
30 GOSUB 1000
35 GOSUB 131
40 {guard}
50 PRINT
60 PRINT "@begin"
70 N=0
80 IF N={rounds} THEN GOTO 120
90 N=N+1
100 GOSUB 300
110 GOTO 80
120 PRINT "@end {count}"
130 SYSTEM
{prelude}
