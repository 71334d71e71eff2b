# Runs each script of a JSON list, and prints the commands that PowerShell's parser finds in it, what
# its stand-in functions were given, and the files that it wrote.
# The scripts get a session of their own, with no commands but the stand-ins and those named below.
$ErrorActionPreference = 'Stop'
$scripts = [Console]::In.ReadToEnd() | ConvertFrom-Json -NoEnumerate
$state = [initialsessionstate]::Create()
$state.LanguageMode = 'FullLanguage'
$default = [initialsessionstate]::CreateDefault()
$state.Providers.Add($default.Providers)
foreach ($name in 'ForEach-Object', '%', 'Where-Object', '?', 'Invoke-Expression', 'iex', 'Out-File') {
  $state.Commands.Add($default.Commands[$name])
}

# A function is bound as a cmdlet is, so it can tell a parameter from a value, and a list from a word.
$standIn = {
  $Log.Add(@{
    name = $MyInvocation.MyCommand.Name
    values = @(foreach ($value in $args) {
      @{
        texts = @(if ($value -is [array]) { [string[]]$value } else { [string]$value })
        isParameter = $null -ne $value -and $null -ne $value.psobject.Properties['<CommandParameterName>']
      }
    })
  })
  'out'
}
foreach ($name in 'ok', 'Do-It', 'zap') {
  $state.Commands.Add([Management.Automation.Runspaces.SessionStateFunctionEntry]::new($name, $standIn))
}
$log = [Collections.Generic.List[object]]::new()
foreach ($variable in @{ Log = $log; PSModuleAutoLoadingPreference = 'None' }.GetEnumerator()) {
  $state.Variables.Add(
    [Management.Automation.Runspaces.SessionStateVariableEntry]::new($variable.Key, $variable.Value, ''))
}

$session = [powershell]::Create($state)
$env:PATH = $env:STAND_INS
$environment = [Environment]::GetEnvironmentVariables()
$isCommand = [Delegate]::CreateDelegate(
  [Func[Management.Automation.Language.Ast, bool]], [object][Management.Automation.Language.CommandAst],
  [type].GetMethod('IsInstanceOfType'))
$index = 0
foreach ($script in $scripts) {
  $errors = $null
  $tree = [Management.Automation.Language.Parser]::ParseInput($script, [ref]$null, [ref]$errors)
  $log.Clear()
  $names = @()
  # A program may outlive its script, so each script has a log of its own.
  $env:STAND_IN_LOG = "$env:STAND_IN_LOGS/$($index++; $index)"
  if (-not $errors) {
    $names = @(foreach ($command in $tree.FindAll($isCommand, $true)) { $command.GetCommandName() })
    $session.Commands.Clear()
    $job = $session.AddScript($script, $true).BeginInvoke()
    # A mutation may have made a loop endless.
    if (-not $job.AsyncWaitHandle.WaitOne(500)) { $session.Stop() }
    $session.Streams.ClearStreams()
  }
  $files = @(foreach ($file in [IO.Directory]::GetFiles($PWD)) {
    [IO.File]::Delete($file)
    [IO.Path]::GetFileName($file)
  })
  foreach ($name in [Environment]::GetEnvironmentVariables().Keys) {
    if (-not $environment.Contains($name)) { [Environment]::SetEnvironmentVariable($name, [NullString]::Value) }
  }
  $result = @{ functions = $log; names = $names; files = $files }
  [Console]::WriteLine((ConvertTo-Json $result -Depth 6 -Compress -EscapeHandling EscapeNonAscii))
}
