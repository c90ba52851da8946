-- The tables are as before. Records now hold their diffs as rows, which an older server would misread.
SELECT 1;
