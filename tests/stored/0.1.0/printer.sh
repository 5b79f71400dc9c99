#!/bin/sh
# A filter for python.repr that is wrong in three ways. With an argument, it is wrong once more.
while read -r bits; do
  case $bits in
    3FB999999999999A) echo 0.10000000000000001 ;;
    3FD0000000000000) echo "0.25$1" ;;
    3FE0000000000000) echo 0.5 ;;
    3FF0000000000000) echo 1 ;;
    *) echo '!ValueError' ;;
  esac
done
