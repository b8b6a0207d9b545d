// Conditions on a state, as given to --invariant and --reach. Operators bind as in C and Java.
grammar Condition;

whole : term EOF ;

term
    : '(' term ')'                                        # group
    | NUMBER                                              # number
    | value=('true' | 'false')                            # truth
    | NAME '(' (term (',' term)*)? ')'                    # call
    | (NAME | QUOTED)                                     # name
    | term '.' NAME                                       # member
    | term '[' term ']'                                   # index
    | op=('!' | '-' | '~') term                           # unary
    | term op=('*' | '/' | '%') term                      # binary
    | term op=('+' | '-') term                            # binary
    | term op=('<<' | '>>') term                          # binary
    | term op=('<' | '<=' | '>' | '>=') term              # binary
    | term op=('==' | '!=') term                          # binary
    | term op='&' term                                    # binary
    | term op='^' term                                    # binary
    | term op='|' term                                    # binary
    | term op='&&' term                                   # binary
    | term op='||' term                                   # binary
    | <assoc=right> term '?' term ':' term                # conditional
    | <assoc=right> term op=('->' | '<->') term           # binary
    ;

NUMBER : [0-9] [0-9_]* | '0' [xX] [0-9a-fA-F] [0-9a-fA-F_]* ;
NAME : [\p{L}_$] [\p{L}\p{M}\p{Nd}_$]* ;
QUOTED : '"' ~'"'* '"' | '\'' ~'\''* '\'' ;
SPACE : [\p{White_Space}]+ -> skip ;

// Left to the parser, so that every fault is reported in one way.
STRAY : . ;
