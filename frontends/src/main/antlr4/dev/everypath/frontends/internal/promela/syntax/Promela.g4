// Promela after preprocessing. The tokens come from TokenFeed, which has expanded inlines, turned line ends into
// separators and told type names and process names from other names. So one or two tokens decide every choice.
grammar Promela;

tokens { NAME, TYPE_NAME, PROCESS_NAME, NUMBER, STRING, IN, ALWAYS, EVENTUALLY, IMPLIES, FORMULA_WORD }

program : (unit | ';')* EOF;
condition : expr EOF;

unit : proctype | claim | ltl | typedef | mtypes | declaration;

proctype
    : (active='active' ('[' count=expr ']')?)? kind=('proctype' | 'D_proctype') name=PROCESS_NAME
      '(' (declaration (';' declaration)*)? ')' priority? ('provided' '(' provided=expr ')')? body
    | name='init' priority? body
    ;
priority : 'priority' expr;
claim : kind=('never' | 'trace' | 'notrace') NAME? body;
ltl : 'ltl' NAME? '{' formula ';'? '}';
// FormulaParser reads the formula, and hands each of its atoms back as a condition.
formula : FORMULA_WORD*;
typedef : 'typedef' TYPE_NAME '{' ';'* declaration (';'+ declaration)* ';'* '}';
mtypes : 'mtype' (':' group=NAME)? '='? '{' names+=NAME (names+=NAME | ',' | ';')* '}';

declaration : visibility=('hidden' | 'show' | 'local')? type declarator (',' declarator)*;
type : name=('bit' | 'bool' | 'byte' | 'pid' | 'short' | 'int' | 'unsigned' | 'chan' | TYPE_NAME)
    | name='mtype' (':' group=NAME)?
    ;
declarator : NAME (':' width=NUMBER | '[' length=expr ']')? ('=' (value=expr | '{' list=exprs '}' | channel))?;
channel : '[' expr ']' 'of' '{' type (',' type)* '}';

body : '{' sequence '}';
sequence : step (separator+ step)* separator*;
separator : ';' | '->';
step : (labels+=NAME ':')* (declaration | ownership | statement ('unless' escape=statement)?) | (labels+=NAME ':')+;
ownership : ('xr' | 'xs') reference (',' reference)*;

statement
    : kind=('if' | 'do') alternative+ end=('fi' | 'od')                             # choice
    | kind=('atomic' | 'd_step')? body                                              # block
    | 'for' '(' counter=reference (':' from=expr '..' to=expr | IN source=reference) ')' ';'? body # loop
    | 'select' '(' reference ':' from=expr '..' to=expr ')'                         # select
    | 'goto' NAME                                                                   # goto
    | 'break'                                                                       # break
    | 'else'                                                                        # else
    | 'assert' expr                                                                 # assert
    | 'printf' '(' STRING (',' expr)* ')'                                           # printf
    | 'printm' '(' expr ')'                                                         # printm
    | 'set_priority' '(' expr ',' expr ')'                                          # setPriority
    | subject=expr
      ( op='=' value=expr
      | op=('++' | '--')
      | op=('!' | '!!') sent=exprs ('(' more=exprs ')')?
      | op=('?' | '??') (patterns | keep='<' patterns '>')
      )?                                                                            # simple
    ;
alternative : '::' sequence;

patterns : pattern (',' pattern)* (','? '(' patterns ')')? | '(' patterns ')';
pattern : reference | 'eval' '(' expr ')' | minus='-'? NUMBER;

reference : member ('.' member)*;
member : NAME ('[' expr ']')?;
exprs : expr (',' expr)*;

expr
    : NUMBER                                                                        # number
    | reference (op=('?' | '??') '[' patterns ']')?                                 # variable
    | '(' expr ('->' then=expr ':' otherwise=expr)? ')'                             # group
    | name=('timeout' | 'np_')                                                      # flag
    | name=('len' | 'empty' | 'nempty' | 'full' | 'nfull' | 'enabled' | 'pc_value' | 'get_priority')
      '(' expr ')'                                                                  # call
    | 'run' name=(PROCESS_NAME | NAME) '(' exprs? ')' ('priority' rank=NUMBER)?     # run
    | PROCESS_NAME ('[' expr ']')? ('@' label=NAME | ':' reference)                 # remote
    | op=('!' | '!!' | '-' | '~' | ALWAYS | EVENTUALLY) expr                        # unary
    | expr op=('*' | '/' | '%') expr                                                # binary
    | expr op=('+' | '-') expr                                                      # binary
    | expr op=('<<' | '>>') expr                                                    # binary
    | expr op=('<' | '<=' | '>' | '>=') expr                                        # binary
    | expr op=('==' | '!=') expr                                                    # binary
    | expr op='&' expr                                                              # binary
    | expr op='^' expr                                                              # binary
    | expr op='|' expr                                                              # binary
    | expr op='&&' expr                                                             # binary
    | expr op='||' expr                                                             # binary
    | expr op=IMPLIES expr                                                          # binary
    ;
